//go:build ignore

package main

func driverCall(screenLayout []string, timeUnits int) []string {
	var frame []string = Simulate(screenLayout, timeUnits) // so that the error for any other result names the function
	return frame
}
