package pty

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// maxWatched bounds the descriptors that are read from a poll or a select.
const maxWatched = 1024

// A thread is a folder of /proc.
type thread struct{ dir, tty string }

// activity also reports whether the thread waits for a child to end.
func (th thread) activity() (a Activity, awaitsChild bool) {
	line, err := os.ReadFile(th.dir + "syscall")
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) && exists(th.dir) {
		return Unknown, false // sudo, or a kernel without the file
	}
	var call int
	var arg [5]uint64
	if _, err := fmt.Sscan(string(line), &call, &arg[0], &arg[1], &arg[2], &arg[3], &arg[4]); err != nil {
		return Busy, false // "running"
	}
	switch call {
	case unix.SYS_READ, unix.SYS_READV, unix.SYS_SPLICE:
		return th.waitsOn([]int{int(arg[0])}, false), false
	case sysSelect, unix.SYS_PSELECT6:
		return th.waitsOn(th.selected(arg[1], arg[0]), arg[4] != 0), false
	case sysPoll:
		return th.waitsOn(th.polled(arg[0], arg[1]), int32(arg[2]) >= 0), false
	case unix.SYS_PPOLL:
		return th.waitsOn(th.polled(arg[0], arg[1]), arg[2] != 0), false
	case sysEpollWait, unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2:
		return th.waitsOn(th.epolled(int(arg[0])), true), false
	}
	return Busy, call == unix.SYS_WAIT4 || call == unix.SYS_WAITID || call == unix.SYS_RT_SIGSUSPEND
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// waitsOn judges a thread that sleeps until one of fds is readable or, if timed, a time has passed.
func (th thread) waitsOn(fds []int, timed bool) Activity {
	isTerminal := func(fd int) bool {
		path, _ := os.Readlink(fmt.Sprint(th.dir, "fd/", fd))
		return path == th.tty || path == "/dev/tty"
	}
	switch {
	case !slices.ContainsFunc(fds, isTerminal):
		return Busy
	case timed || len(fds) > 1:
		return Listening
	}
	return Reading
}

// selected, polled and epolled return the descriptors that such a call waits to read.

func (th thread) selected(address, count uint64) (fds []int) {
	for i, b := range th.memory(address, (min(count, maxWatched)+7)/8) {
		for bit := range 8 {
			if b>>bit&1 != 0 {
				fds = append(fds, i*8+bit)
			}
		}
	}
	return fds
}

func (th thread) polled(address, count uint64) (fds []int) {
	const pollFdSize = 8
	for entry := range slices.Chunk(th.memory(address, min(count, maxWatched)*pollFdSize), pollFdSize) {
		if fd := int32(binary.NativeEndian.Uint32(entry)); fd >= 0 && binary.NativeEndian.Uint16(entry[4:])&unix.POLLIN != 0 {
			fds = append(fds, int(fd))
		}
	}
	return fds
}

func (th thread) epolled(epoll int) (fds []int) {
	info, _ := os.ReadFile(fmt.Sprint(th.dir, "fdinfo/", epoll))
	for line := range strings.Lines(string(info)) {
		var fd, events int
		if _, err := fmt.Sscanf(line, "tfd: %d events: %x", &fd, &events); err == nil && events&unix.EPOLLIN != 0 {
			fds = append(fds, fd)
		}
	}
	return fds
}

// memory reads what a system call's argument points at, or returns nil.
func (th thread) memory(address, size uint64) []byte {
	mem, err := os.Open(th.dir + "mem")
	if err != nil {
		return nil
	}
	defer mem.Close()
	data := make([]byte, size)
	if _, err := mem.ReadAt(data, int64(address)); err != nil {
		return nil
	}
	return data
}
