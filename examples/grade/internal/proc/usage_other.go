//go:build !linux

package proc

// readSession finds no threads, so a limit goes by the clock.
func readSession(int) threadUsage { return nil }
