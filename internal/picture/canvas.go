package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// canvas is the square that one die is drawn on, in full colour.
type canvas struct {
	side   int // pixels
	pixels []color.RGBA
	mask   []byte
	raster vector.Rasterizer
}

func newCanvas(side int) *canvas {
	return &canvas{side: side, pixels: make([]color.RGBA, side*side), mask: make([]byte, side*side)}
}

// fill replaces what lies inside the outlines with ink, so a transparent ink erases.
func (c *canvas) fill(ink color.RGBA, outlines ...polygon) {
	mask := c.cover(outlines)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := c.pixels[y*c.side+mask.Rect.Min.X:]
		for x, covered := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride] {
			switch covered {
			case 0:
			case 0xff:
				row[x] = ink
			default:
				// Coarse steps keep the blends few, and so quick to look up.
				row[x] = mix(row[x], ink, (int(covered)+16)/32, 8)
			}
		}
	}
}

// cover measures how much of each pixel the outlines cover, within their bounds.
func (c *canvas) cover(outlines []polygon) *image.Alpha {
	scale := float64(c.side) / square
	centre := point{float64(c.side) / 2, float64(c.side) / 2}

	var bounds image.Rectangle
	for _, outline := range outlines {
		for _, p := range outline {
			p = p.times(scale).plus(centre)
			corner := image.Pt(int(math.Floor(p.x)), int(math.Floor(p.y)))
			bounds = bounds.Union(image.Rectangle{corner, corner.Add(image.Pt(1, 1))})
		}
	}
	bounds = bounds.Intersect(image.Rect(0, 0, c.side, c.side))
	origin := centre.minus(point{float64(bounds.Min.X), float64(bounds.Min.Y)})

	c.raster.Reset(bounds.Dx(), bounds.Dy())
	for _, outline := range outlines {
		for i, p := range outline {
			if p = p.times(scale).plus(origin); i == 0 {
				c.raster.MoveTo(float32(p.x), float32(p.y))
			} else {
				c.raster.LineTo(float32(p.x), float32(p.y))
			}
		}
		c.raster.ClosePath()
	}
	mask := &image.Alpha{Pix: c.mask[:bounds.Dx()*bounds.Dy()], Stride: bounds.Dx(), Rect: c.raster.Bounds()}
	c.raster.DrawOp = draw.Src
	c.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}

// indexed is the drawing as rows of palette indices.
func (c *canvas) indexed() []byte {
	out := make([]byte, len(c.pixels))
	known := map[color.RGBA]uint8{}
	for i, pixel := range c.pixels {
		if i > 0 && pixel == c.pixels[i-1] {
			out[i] = out[i-1]
			continue
		}
		index, ok := known[pixel]
		if !ok {
			index = nearest(pixel)
			known[pixel] = index
		}
		out[i] = index
	}
	return out
}
