package solution

import (
	"fmt"
	"strings"
)

// ScriptStop says where and how the file's script stopped, if a driver has gone on all
// the same. It returns "" if none has. Nothing can tell a harmless stop from a real
// error, so it does not say what the stop may have caused.
//
// A script is the code at the top level of a Python file.
func (p *Program) ScriptStop() string {
	stop := p.scriptStop
	if stop.text == "" {
		return ""
	}
	return fmt.Sprintf("stopped at %q with %s", placeOf(p.reading.path, stop.line), stop.quoted())
}

// lacksModule reports whether the script stopped for a module that is missing.
func (p *Program) lacksModule() bool {
	return strings.HasPrefix(p.scriptStop.text, "ModuleNotFoundError:")
}

// noteScriptStop takes the stack and the error that a driver has sent, if it has.
func (p *Program) noteScriptStop(texts []string) {
	if stop := p.toldMistake(texts); stop.text != "" {
		p.scriptStop = stop
	}
}
