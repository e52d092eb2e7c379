module github.com/centicol/centicol

go 1.23

require (
	github.com/google/go-cmp v0.7.0
	golang.org/x/text v0.22.0 // later ones would raise the go line
	pgregory.net/rapid v1.3.0
)
