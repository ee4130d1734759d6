//go:build linux && !amd64

package pty

// Newer architectures have only pselect6, ppoll and epoll_pwait.
const sysSelect, sysPoll, sysEpollWait = -2, -3, -4
