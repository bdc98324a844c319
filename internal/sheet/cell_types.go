package sheet

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// cellTypes walks a sheet's XML for what excelize's stream leaves out: whether a cell is text, and its style.
// Asking excelize would load the whole sheet, which for a million card numbers is more than a gigabyte.
type cellTypes struct {
	source      io.Closer
	tokens      *xml.Decoder
	line, place int
	last        cellType
}

type cellType struct {
	isText bool
	style  int
}

func openCellTypes(archive *zip.Reader, book *excelize.File, name string) (*cellTypes, error) {
	file, err := openSheetPart(archive, book, name)
	if err != nil {
		return nil, err
	}
	return &cellTypes{source: file, tokens: xml.NewDecoder(file)}, nil
}

func openSheetPart(archive *zip.Reader, book *excelize.File, name string) (fs.File, error) {
	source, err := fs.ReadFile(archive, "xl/_rels/workbook.xml.rels")
	if err != nil {
		return nil, err
	}
	var parts struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	if err := xml.Unmarshal(source, &parts); err != nil {
		return nil, err
	}
	for _, each := range book.WorkBook.Sheets.Sheet {
		for _, part := range parts.Relationship {
			if each.Name != name || each.ID != part.ID {
				continue
			}
			target, absolute := strings.CutPrefix(part.Target, "/")
			if !absolute {
				target = path.Join("xl", target)
			}
			return archive.Open(target)
		}
	}
	return nil, errors.New("a sheet has no part")
}

// at takes cells in the order in which the sheet has them.
func (c *cellTypes) at(line, place int) (cellType, error) {
	for c.line < line || c.line == line && c.place < place {
		token, err := c.tokens.RawToken()
		if err != nil {
			return cellType{}, err
		}
		if element, ok := token.(xml.StartElement); ok {
			c.enter(element)
		}
	}
	if c.line != line || c.place != place {
		return cellType{}, nil
	}
	return c.last, nil
}

// enter counts on where a row or a cell does not state its place.
func (c *cellTypes) enter(element xml.StartElement) {
	switch element.Name.Local {
	case "row":
		stated, _ := strconv.Atoi(attribute(element, "r"))
		c.line, c.place = max(c.line+1, stated), absent
	case "c":
		stated, _, _ := excelize.CellNameToCoordinates(attribute(element, "r"))
		style, _ := strconv.Atoi(attribute(element, "s"))
		kind := attribute(element, "t")
		c.place, c.last = max(c.place+1, stated-1), cellType{kind != "" && kind != "n", style}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, each := range element.Attr {
		if each.Name.Local == name {
			return each.Value
		}
	}
	return ""
}
