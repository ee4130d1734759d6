package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnUnreadLogBlocksNothingAndCountsWhatItDrops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, out := io.Pipe()
		q := newLogQueue(out)
		fmt.Fprintln(q, 0)
		synctest.Wait() // it is stuck on that line
		for i := range logQueueLines + 7 {
			fmt.Fprintln(q, i+1)
		}
		began := time.Now()
		if q.close(); time.Since(began) != logCloseWait {
			t.Errorf("closing took %v", time.Since(began))
		}

		lines := bufio.NewScanner(in)
		for i := range logQueueLines + 1 {
			if lines.Scan(); lines.Text() != fmt.Sprint(i) {
				t.Fatalf("line %d is %q", i, lines.Text())
			}
		}
		if lines.Scan(); !strings.HasSuffix(lines.Text(), `msg="log lines dropped" count=7`) {
			t.Errorf("the last line is %q", lines.Text())
		}
	})
}
