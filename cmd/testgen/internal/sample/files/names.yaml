# SIMVA and CAPL leave frames and diagnostics to functions of yours, in macros.py and macros.cin.
macros:
  can.frame: SendFrame
  can.stop: StopMessage
  can.resume: ResumeMessage
  can.received: ExpectMessage
  can.cycle: ExpectCycle
  uds.request: SendRequest
  uds.response: ExpectResponse
  uds.dtc: ExpectDtc
  uds.no_dtc: ExpectNoDtc
