"""UDS over ISO-TP, on the bench's network and by its clock."""

import can
import isotp
from udsoncan.exceptions import InvalidResponseException
from udsoncan.Request import Request
from udsoncan.Response import Response
from udsoncan.services.ReadDTCInformation import ReadDTCInformation

from .network import Network
from .project import Addresses

TIMEOUT = 2.0  # for a response to start, or to go on
PENDING_TIMEOUT = 5.0  # after "response pending"
MAX_PENDING = 60  # how often an ECU may say that
SUPPRESSED_TIMEOUT = 0.1  # for the refusal of a request that wants no answer


class DiagnosticError(Exception):
    """The ECU did not answer as the protocol says."""


def describe(response: bytes) -> str:
    text, parsed = response.hex(" ").upper(), Response.from_payload(response)
    return f"{text} ({parsed.code_name})" if parsed.valid and not parsed.positive else text


def matches(response: bytes, prefix: str) -> bool:
    """Say whether a response starts with bytes such as "62 F1 ??"."""
    wanted = prefix.split()
    return len(response) >= len(wanted) and all(w == "??" or int(w, 16) == b for w, b in zip(wanted, response, strict=False))


def is_suppressed(request: bytes) -> bool:
    return Request.from_payload(request).suppress_positive_response


class Tester:
    """One request and its response."""

    def __init__(self, network: Network, addresses: Addresses) -> None:
        self._network, self._addresses = network, addresses
        self._extended = max(addresses.request, addresses.response) > 0x7FF
        mode = isotp.AddressingMode.Normal_29bits if self._extended else isotp.AddressingMode.Normal_11bits
        self._errors: list[Exception] = []
        self._seen = len(network.record.frames)
        self._active = network.now()  # when a frame last went either way
        # The layer's own timeouts read the wall clock, so they are set beyond ours.
        self._layer = isotp.TransportLayerLogic(
            self._receive, self._send, isotp.Address(mode, txid=addresses.request, rxid=addresses.response), self._errors.append,
            {"tx_padding": 0xCC, "blocksize": 0, "rx_flowcontrol_timeout": 60_000, "rx_consecutive_frame_timeout": 60_000})

    def exchange(self, request: bytes) -> bytes | None:
        """Return the final response, or None if the request suppressed it."""
        self._layer.send(request)
        pending = bytes([0x7F, request[0], Response.Code.RequestCorrectlyReceived_ResponsePending])
        response = self._await(SUPPRESSED_TIMEOUT if is_suppressed(request) else TIMEOUT)
        if response is None and is_suppressed(request):
            return None
        for _ in range(MAX_PENDING):
            if response == pending:
                response = self._await(PENDING_TIMEOUT)
        if response is None or response == pending:
            raise DiagnosticError(f"no response to {request.hex(' ').upper()} on 0x{self._addresses.response:X}")
        return response

    def trouble_codes(self, mask: int) -> dict[bytes, int]:
        """Return the status of each code that has one of mask's bits."""
        by_mask = ReadDTCInformation.Subfunction.reportDTCByStatusMask
        payload = self.exchange(ReadDTCInformation.make_request(by_mask, status_mask=mask).get_payload()) or b""
        if not matches(payload, "59 02 ??"):
            raise DiagnosticError(f"the ECU did not list its DTCs, but said {describe(payload)}")
        try:
            listed = ReadDTCInformation.interpret_response(Response.from_payload(payload), by_mask).service_data.dtcs
        except InvalidResponseException:
            raise DiagnosticError(f"the list of DTCs is malformed: {describe(payload)}") from None
        statuses = {dtc.id.to_bytes(3, "big"): dtc.status.get_byte_as_int() for dtc in listed}
        return {code: status for code, status in statuses.items() if status & mask}

    def _await(self, timeout: float) -> bytes | None:
        while True:
            horizon = self._network.horizon
            self._layer.process()
            if (response := self._layer.recv()) is not None:
                return bytes(response)
            if self._errors:
                raise DiagnosticError(f"ISO-TP: {self._errors[0]}")
            if horizon > self._active + timeout:
                return None
            self._network.wait(horizon + 0.001)

    def _receive(self, _timeout: float) -> isotp.CanMessage | None:
        frames = self._network.record.frames
        while self._seen < len(frames):
            at, frame = frames[self._seen]
            self._seen += 1
            if frame.is_rx and frame.arbitration_id == self._addresses.response and not frame.is_error_frame:
                self._active = max(self._active, at)
                return isotp.CanMessage(frame.arbitration_id, frame.dlc, bytes(frame.data), frame.is_extended_id, frame.is_fd)
        return None

    def _send(self, frame: isotp.CanMessage) -> None:
        self._network.send(can.Message(arbitration_id=frame.arbitration_id, data=frame.data, is_extended_id=self._extended))
        self._active = self._network.now()
