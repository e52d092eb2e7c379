package solution

import (
	"fmt"
	"strconv"
)

// scriptAdvice is for a script that asks for input or exits before the class is defined,
// or never ends. A script is the code at the top level of a Python file.
const scriptAdvice = `the file is imported, so its top-level code runs; ` +
	`any that reads input, exits or runs for long belongs under if __name__ == "__main__":`

// ScriptStop says where and how the file's script stopped, if a driver has gone on all
// the same. It returns "" if none has. Nothing can tell a harmless stop from a real
// error, so it does not say what the stop may have caused.
func (p *Program) ScriptStop() string { return p.scriptStop }

// noteScriptStop takes the line and the error that a driver has sent, if it has.
func (p *Program) noteScriptStop(texts []string) {
	if len(texts) != 2 {
		return
	}
	line, _ := strconv.Atoi(texts[0]) // the driver wrote it
	p.scriptStop = fmt.Sprintf("stopped at %q with %q", placeOf(p.reading.path, line), p.tidy(texts[1]))
}
