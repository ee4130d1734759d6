package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"daehwa/chat"
)

// A column is what one of a table of signals holds.
type column string

// The columns. Those from columnMessage on are of a CAN matrix.
const (
	columnECU         column = "ecu"
	columnNamespace   column = "namespace"
	columnName        column = "name"
	columnSignal      column = "signal" // a name that is surely a signal's
	columnDescription column = "description"
	columnUnit        column = "unit"
	columnMin         column = "min"
	columnMax         column = "max"
	columnValues      column = "values"
	columnMessage     column = "message"
	columnID          column = "message ID"
	columnCycle       column = "cycle time"
	columnBytes       column = "message length"
	columnBits        column = "signal length"
	columnType        column = "data type"
	columnFactor      column = "factor"
	columnOffset      column = "offset"
)

// headings gives the column for each name, in lower case and with letters only.
var headings = sync.OnceValue(func() map[string]column {
	byName := map[string]column{}
	for c, names := range map[column]string{
		columnECU:         "ecu ecuname node sender transmitter txnode txecu sendnode 제어기 송신제어기 송신노드 节点 发送节点 steuergerät 送信ノード",
		columnNamespace:   "namespace 네임스페이스 命名空间",
		columnName:        "name 이름 名称 名前",
		columnSignal:      "signal signalname variable variablename 신호 신호명 신호이름 변수 변수명 信号 信号名 信号名称",
		columnDescription: "description desc comment signaldescription 설명 신호설명 描述 信号描述 beschreibung 説明",
		columnUnit:        "unit units 단위 单位 einheit 単位",
		columnMin:         "min minimum minvalue minimumvalue signalminvalue physicalmin 최소 최소값 최솟값 最小值 物理最小值 最小値",
		columnMax:         "max maximum maxvalue maximumvalue signalmaxvalue physicalmax 최대 최대값 최댓값 最大值 物理最大值 最大値",
		columnValues:      "values valuetable labels valuedescription signalvaluedescription enum enumeration 값정의 값설명 信号值描述 wertetabelle",
		columnMessage:     "message messagename msgname frame framename 메시지 메시지명 报文名称 botschaft メッセージ名",
		columnID:          "messageid msgid canid frameid 메시지id 报文标识符 报文id",
		columnCycle:       "cycle cycletime msgcycletime messagecycletime period 주기 전송주기 报文周期时间 周期 zykluszeit",
		columnBytes:       "dlc msglength messagelength 报文长度",
		columnBits:        "bits bitlength signallength 비트길이 信号长度",
		columnType:        "datatype valuetype 数据类型",
		columnFactor:      "factor resolution scale 해상도 분해능 精度 faktor 分解能",
		columnOffset:      "offset 오프셋 偏移量 オフセット",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = c
		}
	}
	return byName
})

var (
	remark    = regexp.MustCompile(`[(\[][^)\]]*[)\]]`)
	saysRaw   = regexp.MustCompile(`(?i)\b(hex|raw)\b`)
	inSeconds = regexp.MustCompile(`(?i)[(\[](s|sec|초)[)\]]`)
)

// columnOf returns the column that a cell names, or "". A remark in brackets, or a second line, may follow the name.
func columnOf(cell string) column {
	first, _, _ := strings.Cut(remark.ReplaceAllString(cell, ""), "\n")
	for _, text := range []string{cell, remark.ReplaceAllString(cell, ""), first} {
		c := headings()[strings.Map(lowerLetter, text)]
		if isRawBound := (c == columnMin || c == columnMax) && saysRaw.MatchString(cell); c != "" && !isRawBound {
			return c
		}
	}
	return ""
}

func lowerLetter(r rune) rune {
	if !unicode.IsLetter(r) {
		return -1
	}
	return unicode.ToLower(r)
}

// headerRow returns the first row that has a name column and the most others, or -1, and its
// columns. A title such as "Name: body bench" may stand above it.
func headerRow(rows [][]string) (best int, columns map[column]bool) {
	const maxTitleRows = 100
	best = -1
	for i, row := range rows[:min(len(rows), maxTitleRows+1)] {
		known := map[column]bool{}
		for _, cell := range row {
			known[columnOf(cell)] = true
		}
		if delete(known, ""); (known[columnName] || known[columnSignal]) && len(known) > len(columns) {
			best, columns = i, known
		}
	}
	return best, columns
}

// listsSignals tells a worksheet of signals from the others of a workbook, which may have a column of names too.
func listsSignals(rows [][]string) bool {
	top, columns := headerRow(rows)
	has := func(some ...column) bool { return slices.ContainsFunc(some, func(c column) bool { return columns[c] }) }
	hasFacts := len(columns) > 2 && has(columnUnit, columnMin, columnMax, columnValues, columnNamespace, columnMessage)
	isMostlyKnown := top >= 0 && 2*len(columns) > len(slices.DeleteFunc(slices.Clone(rows[top]), isEmpty))
	return hasFacts || isMostlyKnown && has(columnSignal, columnECU, columnUnit, columnValues)
}

// A header says which cell of a row holds what.
type header struct {
	names   []string
	columns map[column]int
	nodes   []int // of a matrix, whose cells say which node sends and which receive
}

func (l *loader) readHeader(at place, row []string, below [][]string) (header, error) {
	h := header{names: row, columns: map[column]int{}}
	var unread []string
	for i, cell := range row {
		c := columnOf(cell)
		if c == columnSignal {
			c = columnName
		}
		switch first, twice := h.columns[c]; {
		case twice && (c == columnName || strings.EqualFold(cell, row[first])):
			return h, fmt.Errorf("%s: both %q and %q head the %s column; rename one", at, row[first], cell, c)
		case c != "" && !twice:
			h.columns[c] = i
		case cell == "":
		case marksSenders(below, i):
			h.nodes = append(h.nodes, i)
		default:
			unread = append(unread, strconv.Quote(chat.OneLine(cell)))
		}
	}
	if unread != nil {
		l.warn(at, "these columns were not read: %s; the usual ones are ecu, name, description, unit, min, max and values", firstFew(unread))
	}
	return h, nil
}

func isSendMark(cell string) bool {
	return slices.Contains([]string{"s", "t", "tx"}, strings.ToLower(cell))
}

// marksSenders reports whether a column holds marks such as S and R, or Tx and Rx, and nothing else.
func marksSenders(rows [][]string, col int) (found bool) {
	for _, row := range rows {
		if col < len(row) && row[col] != "" {
			if found = isSendMark(row[col]) || strings.EqualFold(row[col], "r") || strings.EqualFold(row[col], "rx"); !found {
				return false
			}
		}
	}
	return found
}

func (h header) has(c column) bool {
	_, ok := h.columns[c]
	return ok
}

func (h header) cell(row []string, c column) string {
	if i, ok := h.columns[c]; ok && i < len(row) && row[i] != "-" && !strings.EqualFold(row[i], "n/a") {
		return row[i]
	}
	return ""
}

func (h header) text(row []string, c column) string { return chat.OneLine(h.cell(row, c)) }

// senders returns the ECU of a row, and the nodes that it marks as sending.
func (h header) senders(row []string) (nodes []string) {
	if ecu := h.text(row, columnECU); ecu != "" {
		nodes = append(nodes, ecu)
	}
	for _, i := range h.nodes {
		if i < len(row) && isSendMark(row[i]) {
			nodes = append(nodes, chat.OneLine(h.names[i]))
		}
	}
	return nodes
}
