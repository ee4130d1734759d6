package line

import "golang.org/x/sys/unix"

const getModes, setModesAndFlush = unix.TCGETS, unix.TCSETSF

const nearlyFullLine = 4000 // the terminal keeps 4095 bytes
