package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"mime/multipart"
	"time"

	"github.com/valyala/fasthttp"
)

// upload sends a file, and pairs of other fields' names and values.
func (n node) upload(method, path string, file []byte, pairs ...string) ([]byte, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("file", "bench")
	if err == nil {
		_, err = part.Write(file)
	}
	for i := 0; i < len(pairs); i += 2 {
		err = errors.Join(err, form.WriteField(pairs[i], pairs[i+1]))
	}
	if err := errors.Join(err, form.Close()); err != nil {
		return nil, err
	}
	return n.call(method, path, form.FormDataContentType(), body.Bytes())
}

// importFile is upload and awaitJob.
func (n node) importFile(path string, file []byte, rows int, meanwhile func() error, pairs ...string) error {
	answer, err := n.upload(fasthttp.MethodPost, path, file, pairs...)
	var started struct{ Job int64 }
	if err := errors.Join(err, json.Unmarshal(answer, &started)); err != nil {
		return err
	}
	return n.awaitJob(started.Job, rows, meanwhile)
}

// awaitJob fails unless the job accepts that many. It calls meanwhile, if set, before each look.
func (n node) awaitJob(id int64, accepted int, meanwhile func() error) error {
	for began := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if meanwhile != nil {
			if err := meanwhile(); err != nil {
				return err
			}
		}
		var job struct {
			State    string
			Accepted int
		}
		answer, err := n.call(fasthttp.MethodGet, fmt.Sprint("/jobs/", id), "", nil)
		if err := errors.Join(err, json.Unmarshal(answer, &job)); err != nil || job.State == "done" && job.Accepted == accepted {
			return err
		} else if job.State != "running" || time.Since(began) > 10*time.Minute {
			return fmt.Errorf("the job stands at %s", answer)
		}
	}
}
