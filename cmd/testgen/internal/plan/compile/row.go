package compile

import (
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/sheet"
)

// row places numbered results behind their steps if both lists have the same
// numbers, or the results' are not a plain 1..k. Otherwise they come last.
func (o *outliner) row(lines []Line, row sheet.Row) []Line {
	lines = o.inputs(lines, row)
	first := len(lines)
	actions, results := o.itemsOf(row.Steps), o.itemsOf(row.Expected)
	follows := o.resultsFollow(row)
	for i, action := range actions {
		lines = o.item(lines, action, row.Steps.Source, ir.Procedure)
		if !follows || i+1 == len(actions) || actions[i+1].Number == action.Number {
			continue
		}
		due := func(result step.Item) bool { return result.Number > 0 && result.Number < actions[i+1].Number }
		for _, result := range results {
			if due(result) {
				lines = o.item(lines, result, row.Expected.Source, ir.Expected)
			}
		}
		results = slices.DeleteFunc(slices.Clone(results), due)
	}
	lines = o.wait(o.cells(lines, []sheet.Cell{row.Mixed}, ir.Procedure), row.Wait)
	for _, result := range results {
		lines = o.item(lines, result, row.Expected.Source, ir.Expected)
	}
	lines = o.values(lines, row, ir.Expected)
	if timeout := o.wait(nil, row.Timeout); timeout != nil {
		for i := range lines[first:] {
			lines[first+i].timeout = &timeout[0]
		}
	}
	return lines
}

// actions returns what a row does, without its results.
func (o *outliner) actions(lines []Line, row sheet.Row) []Line {
	return o.wait(o.cells(o.inputs(lines, row), []sheet.Cell{row.Steps, row.Mixed}, ir.Procedure), row.Wait)
}

// inputs adds what stands before a row's steps.
func (o *outliner) inputs(lines []Line, row sheet.Row) []Line {
	for _, unread := range row.Unread {
		lines = append(lines, faulty(refusal.NotAStep, unread.Reason, unread.Text, unread.Source, ir.Procedure))
	}
	if row.At.Text != "" {
		lines = append(lines, o.line(bind.StandardPrefix+"At("+row.At.Text+")", row.At.Text, row.At.Source, ir.Procedure))
	}
	lines = o.cells(o.cells(lines, row.Given, ir.Precondition), []sheet.Cell{row.Data}, ir.Procedure)
	return o.values(lines, row, ir.Procedure)
}

func (o *outliner) wait(lines []Line, time sheet.Cell) []Line {
	if time.Text == "" {
		return lines
	}
	return append(lines, o.line("wait "+time.Text, time.Text, time.Source, ir.Procedure))
}

// values adds the inputs, or the results, of the signals that have a column of their own.
func (o *outliner) values(lines []Line, row sheet.Row, section ir.Section) []Line {
	first := len(lines)
	for _, v := range row.Values {
		if isResult := v.Direction == sheet.Expected || v.Direction == sheet.Unmarked && o.observes(v.Signal); isResult != (section == ir.Expected) {
			continue
		}
		sign := " = "
		if section != ir.Expected {
			sign = " := "
		} else if strings.HasPrefix(v.Text, "!=") || strings.HasPrefix(v.Text, "≠") || strings.HasPrefix(v.Text, "=") {
			sign = " "
		}
		line := o.line(strconv.Quote(v.Signal)+sign+v.Text, v.Signal+" = "+v.Text, v.Source, section)
		line.beside = len(lines) > first && section != ir.Expected
		lines = append(lines, line)
	}
	return lines
}

func (o *outliner) resultsFollow(row sheet.Row) bool {
	results := o.itemsOf(row.Expected)
	actionNumbers, resultNumbers := numbersOf(o.itemsOf(row.Steps)), numbersOf(results)
	if n := len(results); n > 0 && !strings.HasSuffix(row.Expected.Text, results[n-1].Written) {
		// The list ends in entries such as "3. -", whose numbers count. With a text, the last is an item.
		written := o.itemsOf(sheet.Cell{Text: row.Expected.Text + " x"})
		for number := results[n-1].Number + 1; number <= written[len(written)-1].Number; number++ {
			resultNumbers = append(resultNumbers, number)
		}
	}
	isPlain := true
	for i, n := range resultNumbers {
		isPlain = isPlain && n == i+1
	}
	return len(actionNumbers) > 0 && (!isPlain || slices.Equal(slices.Compact(actionNumbers), resultNumbers))
}

// numbersOf lists the numbers as they are written, so with any that is repeated.
func numbersOf(items []step.Item) (numbers []int) {
	for _, item := range items {
		if item.Numbered {
			numbers = append(numbers, item.Number)
		}
	}
	return numbers
}
