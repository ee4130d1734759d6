package bind

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// The bits of a DTC's status, of ISO 14229, that make it stored: failed now, pending, confirmed.
const storedMask = 0x01 | 0x04 | 0x08

var (
	hexBytes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:0X)?((?:[0-9A-F]{2})+|\?\?)$`) })
	dtcCode  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:([PCBU])([0-3])([0-9A-F]{3})|(?:0X)([0-9A-F]{4}))-?([0-9A-F]{2})?$`)
	})
)

// bytes reads "22 F1 90" or "0x22 0xF190". In a response ?? is any byte, and dots stand for the rest.
func (a *arguments) bytes(i int, isResponse bool) (all []string) {
	text := strings.ToUpper(a.all[i].Text)
	if isResponse {
		text = strings.TrimRight(text, ".… ")
	}
	for word := range strings.FieldsSeq(text) {
		found := hexBytes().FindStringSubmatch(word)
		if found == nil || word == "??" && !isResponse {
			a.refuse(refusal.BadValue, a.all[i].Where(), "%q is not bytes: write two hexadecimal digits for each, as in 22 F1 90", word)
			return nil
		}
		for at := 0; at < len(found[1]); at += 2 {
			all = append(all, found[1][at:at+2])
		}
	}
	if all == nil {
		a.refuse(refusal.Incomplete, a.all[i].Where(), "it gives no bytes")
	}
	return all
}

func (b *binder) request(c *clause, args *arguments) []Step {
	args.ok(b.mayAct(c))
	return []Step{standardCall(ir.Request, textArg(strings.Join(args.bytes(0, false), " ")))}
}

func (b *binder) response(_ *clause, args *arguments) []Step {
	prefix, length := args.bytes(0, true), 0
	if args.has(1) {
		length = len(prefix) + args.count(1)
	}
	step := standardCall(ir.Response, textArg(strings.Join(prefix, " ")), numberArg(float64(length)))
	step.Follows = true
	return []Step{step}
}

func (b *binder) dtc(_ *clause, args *arguments) []Step { return troubleCode(ir.DTC, args) }

func (b *binder) noDTC(_ *clause, args *arguments) []Step { return troubleCode(ir.NoDTC, args) }

// troubleCode reads B2A10, B2A10-13 or 0xAA1013.
func troubleCode(name string, args *arguments) []Step {
	code, mask := "", storedMask
	if args.has(1) {
		if mask = args.count(1); mask > 0xFF {
			return args.refuse(refusal.BadValue, args.all[1].Where(), "a status mask is one byte")
		}
	}
	if args.has(0) || name == ir.DTC {
		parts := dtcCode().FindStringSubmatch(strings.ToUpper(args.all[0].Text))
		if parts == nil {
			return args.refuse(refusal.BadValue, args.all[0].Where(), "%q is not a trouble code such as B2A10-13 or 0xAA1013", args.all[0].Text)
		}
		system, group, rest, plain, failure := parts[1], parts[2], parts[3], parts[4], parts[5]
		if plain == "" {
			n, _ := strconv.Atoi(group)
			plain = fmt.Sprintf("%X%s", strings.Index("PCBU", system)<<2|n, rest)
		}
		code = strings.TrimSpace(plain[:2] + " " + plain[2:] + " " + failure)
	}
	return []Step{standardCall(name, textArg(code), numberArg(float64(mask)))}
}
