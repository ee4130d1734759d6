//go:build ignore

// This is the last step of "make dist". Run it at the module's root.
package main

import (
	"log"
	"os"

	"daehwa/cmd/internal/release"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 4 {
		log.Fatal("usage: go run main.go OS/ARCH FOLDER PACKAGE...")
	}
	if err := release.Pack(".", os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		log.Fatal(err)
	}
}
