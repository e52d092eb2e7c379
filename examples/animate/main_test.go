package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/centicol/centicol"
)

func decode(t *testing.T, picture []byte, err error) *gif.GIF {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	return movie
}

func pixels(frame image.Image) []byte {
	rgba := image.NewRGBA(frame.Bounds())
	draw.Draw(rgba, rgba.Rect, frame, rgba.Rect.Min, draw.Src)
	return rgba.Pix
}

// The encoder's bytes may change with Go's version, so compare the pixels.
func TestCommittedPictureIsCurrent(t *testing.T) {
	const stale = "redraw it with: go run ./examples/animate docs/centipede.gif"
	picture, err := animate(layout)
	want := decode(t, picture, err)
	picture, err = os.ReadFile("../../docs/centipede.gif")
	got := decode(t, picture, err)
	if len(picture) >= 200_000 {
		t.Errorf("the picture has %d bytes, want under 200 KB", len(picture))
	}
	if diff := cmp.Diff(want.Delay, got.Delay); diff != "" {
		t.Fatalf("the picture's timing is stale; %s\n%s", stale, diff)
	}
	for i, frame := range want.Image {
		if got.Image[i].Rect != frame.Rect || !bytes.Equal(pixels(got.Image[i]), pixels(frame)) {
			t.Fatalf("frame %d of the picture is stale; %s", i, stale)
		}
	}
}

// At time 2 the head has turned back at column 10, onto the segments behind it.
func TestColors(t *testing.T) {
	picture, err := animate([]string{"#          #", "#         ##"})
	frame := decode(t, picture, err).Image[2]
	for _, test := range []struct {
		row, column  int
		center, ring color.Color
	}{
		{0, 0, obstacle, obstacle},
		{0, 1, trace, background},
		{0, 8, body, body},
		{0, 9, shared, head},
		{0, 10, shared, body},
	} {
		x, y := test.column*side+side/2, test.row*side+side/2
		if diff := cmp.Diff([]color.Color{test.center, test.ring}, []color.Color{frame.At(x, y), frame.At(x+side/3, y)}); diff != "" {
			t.Errorf("row %d, column %d (-want +got):\n%s", test.row, test.column, diff)
		}
	}
}

func TestTrapHasNoCycleToDraw(t *testing.T) {
	if _, err := animate([]string{"#          #", "############"}); !errors.Is(err, centicol.ErrTrapped) {
		t.Errorf("got %v, want ErrTrapped", err)
	}
}
