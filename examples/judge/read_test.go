package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

// checkReads wants one outcome, whether the file arrives at once or a byte at a time.
func checkReads(t *testing.T, file string, want outcome) {
	t.Helper()
	for _, r := range []io.Reader{strings.NewReader(file), iotest.OneByteReader(strings.NewReader(file))} {
		if diff := cmp.Diff(want, runOn(r, "-json", "-")); diff != "" {
			t.Errorf("%.100q (-want +got):\n%s", file, diff)
		}
	}
}

func TestFilesThatReadAlike(t *testing.T) {
	lines := goodCase + "\n" + wrongCase + "\n"
	array := "\n [" + goodCase + ",\n" + wrongCase + "]\n\n"
	for name, text := range map[string]string{
		"lines":           lines,
		"no line ends":    goodCase + wrongCase,
		"CRLF":            strings.ReplaceAll(lines, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(lines, "\n", "\r"),
		"blank lines":     strings.ReplaceAll(lines, "\n", strings.Repeat(" \n", 5000)),
		"gaps in array":   strings.ReplaceAll(array, "\n", strings.Repeat("\n", 1<<19)),
		"pretty":          strings.ReplaceAll(lines, ", ", ",\n\t"),
		"array":           array,
		"byte order mark": "\ufeff" + array,
		"UTF-16LE":        inUTF16(binary.LittleEndian, strings.Repeat(" ", 4000)+lines),
		"UTF-16BE":        inUTF16(binary.BigEndian, array),
	} {
		t.Run(name, func(t *testing.T) { checkReads(t, text, outcome{Status: 1, Stdout: goodLine + wrongLine}) })
	}
}

func TestBrokenFiles(t *testing.T) {
	const broken1, broken2 = "case 1: broken JSON: ", "case 2: broken JSON: "
	const good = goodCase + "\n"
	for text, message := range map[string]string{
		"":             "no case in the file",
		" [ ]\n":       "no case in the file",
		"name,state":   broken1 + "line 1, column 2: unexpected 'a'",
		"\n[\n\n":      broken1 + "line 2: unexpected end of file",
		"[,":           broken1 + "line 1, column 2: unexpected ','",
		"{\"é\": \x93": broken1 + "line 1, column 7: unexpected byte 0x93, which is not UTF-8",
		"{\xe2\x80":    broken1 + "line 1, column 2: unexpected byte 0xe2, which is not UTF-8",

		// A byte that is not UTF-8 takes a column, as it does in Windows-1252.
		"{\"name\":\"a\x92b\",\"state\":[0],\"player\":1,}": broken1 + "line 1, column 38: unexpected '}'",
		"{\"\x80\xbf\xe2\x80\xff\"}":                        broken1 + "line 1, column 9: unexpected '}'",

		good + "\n\n{“state”:[0]}":               broken2 + "line 4, column 2: unexpected '“' (U+201C)",
		good + "{\"é🐛\":\u00a01}":                broken2 + `line 2, column 7: unexpected '\u00a0' (U+00A0)`,
		good + "\ufeff" + good:                   broken2 + `line 2, column 1: unexpected '\ufeff' (U+FEFF)`,
		good + "{\n\"a\": 🐛}":                    broken2 + "line 3, column 6: unexpected '🐛' (U+1F41B)",
		good + "{\"a\": \"b\n\"}":                broken2 + "line 2, column 9: unexpected 'END'",
		good + "{\"a\": \"\x1b\"}":               broken2 + `line 2, column 8: unexpected '\x1b'`,
		good + `{"a": "C:\users"}`:               broken2 + "line 2, column 12: unexpected 's'",
		good + "{\"a\": [1,\n]}":                 broken2 + "line 3, column 1: unexpected ']'",
		good + "{\"a\": True}":                   broken2 + "line 2, column 7: unexpected 'T'",
		good + "{\n\"state\": [\n\n":             broken2 + "line 3: unexpected end of file",
		good + "," + good:                        broken2 + "line 2, column 1: unexpected ','",
		good + "]":                               broken2 + "line 2, column 1: unexpected ']'",
		good + strings.Repeat(" \n", 9999) + "…": broken2 + "line 10001, column 1: unexpected '…' (U+2026)",

		"[" + good:                  broken2 + "line 1: unexpected end of file",
		"[" + good + ",":            broken2 + "line 2: unexpected end of file",
		"[" + good + ",]":           broken2 + "line 2, column 2: unexpected ']'",
		"[" + good + "}":            broken2 + "line 2, column 1: unexpected '}'",
		"[" + good + good + "]":     broken2 + "line 2, column 1: unexpected '{'",
		"[" + good + "，":            broken2 + "line 2, column 1: unexpected '，' (U+FF0C)",
		"[" + good + "]\n" + good:   broken2 + "line 3, column 1: unexpected '{'",
		"\n[" + good + ",\n {‘a’}]": broken2 + "line 4, column 3: unexpected '‘' (U+2018)",
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			text := strings.ReplaceAll(text, "\n", end)
			want := outcome{Status: 2, Stderr: `judge: "-": ` + message + "\n"}
			want.Stderr = strings.Replace(want.Stderr, "END", map[byte]string{'\n': `\n`, '\r': `\r`}[end[0]], 1)
			if strings.HasPrefix(message, broken2) {
				want.Stdout = goodLine
			}
			files := []string{text, "\ufeff" + text}
			if utf8.ValidString(text) {
				files = append(files, inUTF16(binary.LittleEndian, text), inUTF16(binary.BigEndian, text))
			}
			for _, file := range files {
				checkReads(t, file, want)
			}
		}
	}
}

func TestHalfAUTF16Character(t *testing.T) {
	for _, half := range []string{"\x00", "\xd8\x3d\x00\x20"} {
		checkReads(t, inUTF16(binary.BigEndian, goodCase+"\n")+half,
			outcome{2, goodLine, `judge: "-": case 2: broken JSON: line 2, column 1: unexpected '` + "\ufffd' (U+FFFD)\n"})
	}
}

func TestErrorFarDown(t *testing.T) {
	for _, text := range []string{strings.Repeat(goodCase+"\n", 5000), "[" + strings.Repeat(goodCase+",\n", 5000)} {
		got := runOn(strings.NewReader(text+"{\"state\": ["+strings.Repeat("0,\n", 5000)+"’"), "-")
		if want := `judge: "-": case 5001: broken JSON: line 10001, column 1: unexpected '’' (U+2019)` + "\n"; got.Stderr != want {
			t.Errorf("got %q, want %q", got.Stderr, want)
		}
	}
}

func TestReadErrorIsNotBrokenJSON(t *testing.T) {
	for _, text := range []string{"", "   ", `{"state"`, "[" + goodCase, "[" + goodCase + "]", goodCase} {
		failing := iotest.ErrReader(&os.PathError{Op: "read", Path: "-", Err: errors.New("bad disk")})
		if got := runOn(io.MultiReader(strings.NewReader(text), failing), "-"); got.Status != 2 || got.Stderr != `judge: "-": bad disk`+"\n" {
			t.Errorf("%q gives %+v, want status 2 and the cause", text, got)
		}
	}
}

// endless reads as one byte, for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestCaseSizeLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 190 MiB")
	}
	quoted := func(size int64) io.Reader {
		return io.MultiReader(strings.NewReader(`"`), io.LimitReader(endless('a'), size-2), strings.NewReader(`"`))
	}
	for _, test := range []struct {
		r    io.Reader
		want string
	}{
		{io.MultiReader(quoted(maxCaseBytes), quoted(maxCaseBytes+1)), `judge: "-": case 2: larger than 64 MiB` + "\n"},
		{quoted(math.MaxInt64), `judge: "-": case 1: larger than 64 MiB` + "\n"},
	} {
		if got := runOn(test.r, "-"); got.Status != 2 || got.Stderr != test.want {
			t.Errorf("got %+v, want status 2 and %q", got, test.want)
		}
	}
}

// The limit is on a case. A file may be any number of times as long.
func TestStreamLongerThanLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 140 MiB")
	}
	padded := "{" + strings.Repeat(" ", 1<<20) + goodCase[1:]
	var cases []io.Reader
	for range 140 {
		cases = append(cases, strings.NewReader(padded))
	}
	if got := runOn(io.MultiReader(cases...), "-"); got.Status != 0 || !strings.HasSuffix(got.Stdout, " 140 accepted, 0 wrong, 0 invalid\n") {
		t.Errorf("got status %d and %q, want all 140 cases accepted", got.Status, got.Stderr)
	}
}

func TestVerdictComesBeforeNextCase(t *testing.T) {
	for _, text := range []string{goodCase, inUTF16(binary.LittleEndian, goodCase)} {
		stdin, cases := io.Pipe()
		verdicts, stdout := io.Pipe()
		go run([]string{"-json", "-"}, stdin, stdout, os.Stderr)
		io.WriteString(cases, text)
		if got, _ := bufio.NewReader(verdicts).ReadString('\n'); got != goodLine {
			t.Errorf("got %q, want %q", got, goodLine)
		}
		cases.Close()
	}
}
