//go:build ignore

package main

func driverCall(screenLayout []string, timeUnits int) []string {
	return Simulate(screenLayout, timeUnits)
}
