//go:build !linux

package proc

// readSession finds no usage, so a limit goes by the clock.
func readSession(int) usage { return usage{} }
