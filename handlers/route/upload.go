package route

import (
	"mime/multipart"

	"waggle/internal/fault"
)

// Upload opens the form's part "file", which the caller closes.
func (c *Call) Upload() (file multipart.File, name string, err error) {
	header, err := c.FormFile("file")
	if err != nil {
		return nil, "", fault.New(fault.Invalid, "route.noFile").Because(err)
	}
	file, err = header.Open()
	return file, header.Filename, err
}
