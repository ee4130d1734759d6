package sheet

import (
	"context"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// A style is as much of a cell's look as changes its meaning.
type style struct {
	font
	numberFormat
}

// A numberKind is what a number format makes of a number.
type numberKind int

const (
	plainNumber numberKind = iota
	percentage
	dateOrClock // also hours and minutes, as which Excel takes a typed 1:30
	elapsed     // a time with seconds
	scaled      // shown in thousands
)

// A numberFormat may add text, as 0" ms" and "TC_"000 do. Its rounding is ignored.
type numberFormat struct {
	kind           numberKind
	prefix, suffix string
	digits         int // to which a whole number is padded
}

const doubtDate = "Excel holds this as a date or a time of day; format the cell as text, and type it again"

// readStyles returns the styles that cells refer to by their index.
func (w *workbook) readStyles(ctx context.Context, part string) (styles []style, err error) {
	var (
		list    string // the element whose items are being read
		fonts   []font
		rules   int // conditional formats so far
		formats = map[int]numberFormat{}
	)
	err = w.scan(ctx, part, func(x *xmlScanner) error {
		switch name := string(x.name); {
		case name == "numFmts" || name == "fonts" || name == "cellXfs" || name == "dxfs":
			if list = name; x.closes {
				list = ""
			}
		case !x.opens:
		case list == "dxfs" && name == "dxf":
			rules++
		case list == "dxfs":
			var f font
			if f.read(x); f.struck {
				w.strikingRules[rules-1] = true
			}
		case list == "numFmts":
			formats[x.number("numFmtId")] = parseFormat(unescape(x.attr("formatCode")))
		case list == "fonts" && name == "font":
			fonts = append(fonts, font{})
		case list == "fonts" && len(fonts) > 0:
			fonts[len(fonts)-1].read(x)
		case list == "cellXfs" && name == "xf":
			var s style
			if i := x.number("fontId"); i >= 0 && i < len(fonts) {
				s.font = fonts[i]
			}
			var custom bool
			if s.numberFormat, custom = formats[x.number("numFmtId")]; !custom {
				s.kind = builtInFormat(x.number("numFmtId"))
			}
			styles = append(styles, s)
		}
		return nil
	})
	return styles, err
}

// builtInFormat follows ECMA-376, 18.8.30, with its East Asian formats.
func builtInFormat(id int) numberKind {
	switch id {
	case 9, 10:
		return percentage
	case 19, 21, 33, 45, 46, 47:
		return elapsed
	}
	if 14 <= id && id <= 22 || 27 <= id && id <= 36 || 50 <= id && id <= 58 {
		return dateOrClock
	}
	return plainNumber
}

// parseFormat reads the section of a format code that is for positive numbers.
func parseFormat(code string) (f numberFormat) {
	parser := nfp.NumberFormatParser()
	// nfp drops an underscore even between quotes, so another character stands in for it there.
	const underscore = "\uE000"
	pieces := strings.Split(code, `"`)
	for i := 1; i < len(pieces); i += 2 {
		pieces[i] = strings.ReplaceAll(pieces[i], "_", underscore)
	}
	sections := parser.Parse(strings.Join(pieces, `"`))
	if len(sections) == 0 {
		return f
	}
	var isTime, hasSeconds, hasDate bool
	text := &f.prefix
	for _, token := range sections[0].Items {
		switch token.TType {
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			isTime = true
			hasSeconds = hasSeconds || strings.ContainsAny(token.TValue, "sS")
			hasDate = hasDate || strings.ContainsAny(token.TValue, "dDyY")
		case nfp.TokenTypePercent:
			f.kind = percentage
		case nfp.TokenTypeLiteral:
			*text += strings.ReplaceAll(token.TValue, underscore, "_")
		case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeGeneral:
			if text == &f.prefix && f.prefix != "" {
				f.digits = strings.Count(token.TValue, "0")
			}
			text, f.suffix = &f.suffix, ""
		}
	}
	switch {
	case hasSeconds && !hasDate:
		return numberFormat{kind: elapsed}
	case !isTime && scaling.MatchString(quoted.ReplaceAllString(code, " ")):
		return numberFormat{kind: scaled}
	case isTime:
		return numberFormat{kind: dateOrClock}
	case text == &f.prefix || !strings.ContainsFunc(f.prefix+f.suffix, hasMeaning) && f.prefix != "-": // no number is shown, or only padding
		return numberFormat{kind: f.kind}
	}
	return f
}

// hasMeaning reports a part of a unit, or a sign of comparison.
func hasMeaning(r rune) bool {
	return unicode.IsLetter(r) || strings.ContainsRune("%°℃<>≤≥≦≧≠±~", r)
}

var (
	quoted = regexp.MustCompile(`"[^"]*"`)
	// scaling is a comma after the last digit, which divides by a thousand.
	scaling = regexp.MustCompile(`[0#?],+($|[^0#?,])`)
)

// show returns a number with the meaning that its format gives it.
func (f numberFormat) show(n float64, date1904 bool) richText {
	const secondsPerDay = 24 * 60 * 60
	switch f.kind {
	case percentage:
		return richText{text: formatNumber(n*100) + "%"}
	case scaled:
		return richText{formatNumber(n), mark{doubt: "the cell's format shows this number in thousands; type the one that is meant, in a plain format"}}
	case elapsed:
		return richText{text: formatNumber(math.Round(n*secondsPerDay*1000)/1000) + " s"}
	case dateOrClock:
		layout := "2006-01-02"
		if n < 1 {
			layout = "15:04"
		}
		if t, err := excelize.ExcelDateToTime(n, date1904); err == nil {
			return richText{text: t.Format(layout), mark: mark{doubt: doubtDate}}
		}
		return richText{text: formatNumber(n), mark: mark{doubt: doubtDate}}
	}
	text := formatNumber(n)
	if n >= 0 {
		text = strings.Repeat("0", max(f.digits-len(text), 0)) + text
	}
	return richText{text: tidy(f.prefix + text + f.suffix)}
}

// formatNumber rounds to the 15 digits that Excel shows.
func formatNumber(n float64) string {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'e', 14, 64), 64) // an overflow gives Inf
	return strconv.FormatFloat(n, 'f', -1, 64)
}
