package proc

import "testing"

func TestMeterAddsUpThreadsThatComeAndGo(t *testing.T) {
	var m meter
	for _, step := range []struct {
		reading threadUsage
		want    usage
	}{
		{threadUsage{"a": {500, 700}}, usage{}}, // from earlier calls
		{threadUsage{"a": {501, 703}}, usage{1, 3}},
		{threadUsage{"a": {501, 703}, "b": {10, 30}}, usage{11, 33}},
		{threadUsage{"b": {20, 60}}, usage{21, 63}},
		{threadUsage{}, usage{21, 63}},
		{threadUsage{"c": {100, 300}}, usage{121, 363}},
	} {
		m.add(step.reading)
		if m.total != step.want {
			t.Errorf("after %v the total is %v, want %v", step.reading, m.total, step.want)
		}
	}
}
