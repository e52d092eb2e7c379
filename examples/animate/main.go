// Animate draws one full cycle of a centipede as a GIF, in the file that it is
// given. To redraw the README's picture:
//
//	go run ./examples/animate docs/centipede.gif
package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"log"
	"os"
	"strings"

	"github.com/centicol/centicol"
)

var layout = []string{
	"#                      #",
	"#   #        #         #",
	"#       #     #        #",
	"#  #               #   #",
	"#      #             # #",
	"#   #        #   #     #",
	"#  #                   #",
}

const (
	side  = 20 // of a square, in pixels
	delay = 12 // between frames, in hundredths of a second
)

var (
	background = color.RGBA{0x14, 0x1a, 0x24, 0xff}
	obstacle   = color.RGBA{0x5b, 0x67, 0x7d, 0xff}
	trace      = color.RGBA{0x2f, 0x6b, 0x55, 0xff}
	body       = color.RGBA{0x4c, 0xc9, 0x8a, 0xff}
	head       = color.RGBA{0xff, 0x8a, 0x3d, 0xff}
	shared     = color.RGBA{0xff, 0xff, 0xff, 0xff}
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("Usage: animate FILE.gif")
	}
	picture, err := animate(layout)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], picture, 0o666); err != nil {
		log.Fatal(err)
	}
}

// animate returns a GIF with a frame for each time in the layout's cycle.
func animate(layout []string) ([]byte, error) {
	c, err := centicol.NewCentipede(layout)
	if err != nil {
		return nil, err
	}
	length, err := c.CycleLength()
	if err != nil {
		return nil, err
	}
	traced := c.Trace()
	var movie gif.GIF
	for time := range length {
		movie.Image = append(movie.Image, drawFrame(traced, c.Segments(time)))
		movie.Delay = append(movie.Delay, delay)
	}
	var encoded bytes.Buffer
	err = gif.EncodeAll(&encoded, &movie)
	return encoded.Bytes(), err
}

// drawFrame draws the obstacles and the trace, then the segments from the tail
// up. A segment that lands on another gets a white center.
func drawFrame(traced []string, segments [10]centicol.Square) *image.Paletted {
	palette := color.Palette{background, obstacle, trace, body, head, shared}
	img := image.NewPaletted(image.Rect(0, 0, len(traced[0])*side, len(traced)*side), palette)
	for r, row := range traced {
		for c, char := range row {
			if char == '#' {
				block := image.Rect(c*side, r*side, (c+1)*side, (r+1)*side).Inset(1)
				draw.Draw(img, block, image.NewUniform(obstacle), image.Point{}, draw.Src)
			} else if char == 'x' {
				drawDisc(img, centicol.Square{Row: r, Column: c}, 2, trace)
			}
		}
	}
	taken := map[centicol.Square]bool{}
	for i := len(segments) - 1; i >= 0; i-- {
		if i == 0 {
			drawDisc(img, segments[i], side/2, head)
		} else {
			drawDisc(img, segments[i], side/2-2, body)
		}
		if taken[segments[i]] {
			drawDisc(img, segments[i], side/5, shared)
		}
		taken[segments[i]] = true
	}
	return img
}

// drawDisc draws a disc in the middle of a square, unless it is off the screen.
func drawDisc(img *image.Paletted, s centicol.Square, radius int, ink color.Color) {
	for y := range side {
		for x := range side {
			dx, dy := 2*x+1-side, 2*y+1-side // from the middle, in half pixels
			if dx*dx+dy*dy <= 4*radius*radius {
				img.Set(s.Column*side+x, s.Row*side+y, ink)
			}
		}
	}
}
