package console

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// A style is a set of terminal attributes.
type style uint8

const (
	bold style = 1 << iota
	faint
	struck
	red
	green
	yellow
	blue
	cyan

	plain style = 0
)

// sgr holds each attribute's escape code, in the order of their bits.
var sgr = [...]string{"1", "2", "9", "31", "32", "33", "34", "36"}

func (s style) escape() string {
	var codes []string
	for bit, code := range sgr {
		if s&(1<<bit) != 0 {
			codes = append(codes, code)
		}
	}
	return "\x1b[" + strings.Join(codes, ";") + "m"
}

// A run is text in one style.
type run struct {
	text  string
	style style
}

// A line is styled text with no line break.
type line []run

// paint returns the line for printing. Every card passes through here, so the only
// escapes that reach the terminal are those of its styles.
func (l line) paint(colour bool) string {
	var b strings.Builder
	for _, r := range l {
		text := strings.Map(printable, r.text)
		if colour && r.style != plain {
			text = r.style.escape() + text + "\x1b[0m"
		}
		b.WriteString(text)
	}
	return b.String()
}

// unstyled returns the line for where there are no styles. Only being struck out
// changes a text's meaning, so that alone is marked.
func (l line) unstyled() line {
	var marked line
	for _, r := range l {
		if r.style&struck != 0 {
			r.text = "~" + r.text + "~"
		}
		marked = append(marked, run{r.text, plain})
	}
	return marked
}

func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}

// wrap breaks the line at spaces into rows of at most limit columns, which keep its
// indent. A word longer than a row stays whole, as does the line if limit is not positive.
func (l line) wrap(limit int) []line {
	text := l.text()
	if limit <= 0 || columns(text) <= limit {
		return []line{l}
	}
	indent := text[:len(text)-len(strings.TrimLeft(text, " "))]
	var rows []line
	start, end := len(indent), len(indent) // the row so far is text[start:end]
	for word := range strings.SplitAfterSeq(text[start:], " ") {
		if end > start && columns(indent+text[start:end]+strings.TrimRight(word, " ")) > limit && word != " " {
			rows = append(rows, l.row(indent, start, end))
			start = end
		}
		end += len(word)
	}
	if end > start {
		rows = append(rows, l.row(indent, start, end))
	}
	return rows
}

// row returns the bytes from start to end of the line's text, indented and less trailing spaces.
func (l line) row(indent string, start, end int) line {
	end = len(strings.TrimRight(l.text()[:end], " "))
	row := line{{indent, plain}}
	for _, r := range l {
		if from, to := max(start, 0), min(end, len(r.text)); from < to {
			row = append(row, run{r.text[from:to], r.style})
		}
		start, end = start-len(r.text), end-len(r.text)
	}
	return row
}

func (l line) text() string {
	var b strings.Builder
	for _, r := range l {
		b.WriteString(r.text)
	}
	return b.String()
}

// columns returns the width of s on a terminal.
func columns(s string) int {
	n := 0
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Cc):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
