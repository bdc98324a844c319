// Package partners owns the routes of partner codes and of webhooks, in the console and in the API.
package partners

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"strconv"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/live"
	"waggle/internal/sheet"
	"waggle/models/code"
	"waggle/models/identity"
)

const (
	view = identity.ViewCampaigns
	edit = identity.EditCampaigns
	// seeCodes guards whatever shows a code that has not gone out, which is as good as money.
	seeCodes = identity.FulfilAwards

	listsPath  = "/code-lists"
	listPath   = listsPath + "/:list"
	importPath = listPath + "/imports/:import"
	pageSize   = 50
)

// Codes are the routes of code lists.
type Codes struct {
	Lists *code.Lists
	Hub   *live.Hub
	Auth  route.Auth
}

type newList struct {
	code.Settings
	Name string `json:"name" field:"required,slug"`
}

type listsAnswer struct {
	Lists []code.List `json:"lists"`
}

type importsAnswer struct {
	Imports []code.Import `json:"imports"`
}

type codesAnswer struct {
	Codes []code.Code `json:"codes"`
}

type withdrawnAnswer struct {
	Withdrawn int64 `json:"withdrawn"`
}

// Mount registers the routes.
func (h Codes) Mount(r *route.Router) {
	h.mountConsole(r)
	api := func(method, path string, needs identity.Permission, handle route.Handler, operation route.Operation) {
		operation.Tag = "Partner codes"
		r.API(method, path, needs, handle, operation)
	}
	csv := []string{"text/csv"}
	api(fiber.MethodGet, listsPath, view, h.getLists, route.Operation{ID: "listCodeLists", Summary: "List the code lists", Answer: listsAnswer{}})
	api(fiber.MethodPost, listsPath, edit, h.postList, route.Operation{
		ID: "createCodeList", Summary: "Make an empty code list", Body: newList{}, Answer: code.List{}, Status: fiber.StatusCreated,
	})
	api(fiber.MethodGet, listPath, view, h.withList(func(c *route.Call, list code.List) error { return c.JSON(list) }), route.Operation{
		ID: "getCodeList", Summary: "Count a list's codes", Answer: code.List{},
	})
	api(fiber.MethodPut, listPath, edit, h.putList, route.Operation{ID: "putCodeList", Summary: "Set a list's title", Body: code.Settings{}, Answer: code.List{}})
	api(fiber.MethodDelete, listPath, edit, func(c *route.Call) error {
		return noContent(c, h.Lists.Delete(c.UserContext(), c.Actor, c.Params("list")))
	}, route.Operation{ID: "deleteCodeList", Summary: "Delete a list of which no code has gone out", Status: fiber.StatusNoContent})
	api(fiber.MethodPost, listPath+"/withdrawals", edit, func(c *route.Call) error {
		removed, err := h.Lists.Withdraw(c.UserContext(), c.Actor, c.Params("list"))
		return answer(c, withdrawnAnswer{removed}, err)
	}, route.Operation{ID: "withdrawCodes", Summary: "Remove the codes that have not gone out", Answer: withdrawnAnswer{}})
	api(fiber.MethodPost, listPath+"/imports", edit, h.postImport, route.Operation{
		ID: "importCodes", Summary: "Import codes from XLSX or CSV", BodyTypes: []string{fiber.MIMEMultipartForm}, Answer: route.Started{}, Status: fiber.StatusAccepted,
		Description: "Send `file`, and optionally `column` (a header's text or a column letter) and `encoding`. Creates the list if it is new.",
	})
	api(fiber.MethodGet, listPath+"/imports", view, h.withList(func(c *route.Call, list code.List) error {
		imports, err := h.Lists.Imports(c.UserContext(), list, pageSize)
		return answer(c, importsAnswer{imports}, err)
	}), route.Operation{ID: "listCodeImports", Summary: "List the latest 50 imports", Answer: importsAnswer{}})
	api(fiber.MethodGet, importPath+"/rejected.csv", seeCodes, h.withImport(h.report), route.Operation{
		ID: "exportRejectedRows", Summary: "Export an import's rejected rows, each with its reason", AnswerTypes: csv,
	})
	api(fiber.MethodGet, listPath+"/codes", seeCodes, h.withList(func(c *route.Call, list code.List) error {
		codes, err := h.codes(c, list, c.Query("code"))
		return answer(c, codesAnswer{codes}, err)
	}), route.Operation{
		ID: "listCodes", Summary: "List the 50 codes that went out last, or look one up", Answer: codesAnswer{}, Query: map[string]string{"code": "A whole code."},
	})
	api(fiber.MethodGet, listPath+"/codes.csv", seeCodes, h.withList(h.export), route.Operation{
		ID: "exportCodes", Summary: "Export a list", AnswerTypes: csv, Query: map[string]string{"status": "issued or remaining. Both when absent."},
	})
}

func answer(c *route.Call, value any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(value)
}

func noContent(c *route.Call, err error) error {
	if err != nil {
		return err
	}
	return c.SendStatus(fiber.StatusNoContent)
}

func (h Codes) withList(handle func(*route.Call, code.List) error) route.Handler {
	return func(c *route.Call) error {
		list, err := h.Lists.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("list"))
		if err != nil {
			return err
		}
		return handle(c, list)
	}
}

func (h Codes) withImport(handle func(*route.Call, code.List, code.Import) error) route.Handler {
	return h.withList(func(c *route.Call, list code.List) error {
		id, err := c.ID("import")
		if err != nil {
			return err
		}
		found, err := h.Lists.Import(c.UserContext(), list, id)
		if err != nil {
			return err
		}
		return handle(c, list, found)
	})
}

func (h Codes) getLists(c *route.Call) error {
	lists, err := h.Lists.All(c.UserContext(), c.Actor.Workspace.ID, "")
	return answer(c, listsAnswer{lists}, err)
}

func newListSchema() field.Typed[newList] { return field.For[newList]("code") }

func (h Codes) create(c *route.Call) (code.List, *doc.Node, error) {
	wanted, input, err := route.Read(c, newListSchema())
	if err != nil {
		return code.List{}, input, err
	}
	list, err := h.Lists.Create(c.UserContext(), c.Actor, wanted.Name, wanted.Settings)
	return list, input, err
}

func (h Codes) postList(c *route.Call) error {
	list, _, err := h.create(c)
	c.Status(fiber.StatusCreated)
	return answer(c, list, err)
}

func (h Codes) change(c *route.Call) (code.List, error) {
	settings, _, err := route.Read(c, code.Schema())
	if err != nil {
		return code.List{}, err
	}
	return h.Lists.Change(c.UserContext(), c.Actor, c.Params("list"), settings)
}

func (h Codes) putList(c *route.Call) error {
	list, err := h.change(c)
	return answer(c, list, err)
}

// upload reads the form part by part, because parsing it whole would hold the file in memory twice.
func (h Codes) upload(c *route.Call) (draft code.Import, fields *doc.Node, err error) {
	fields = doc.NewMap()
	parts := multipart.NewReader(bytes.NewReader(c.Request().Body()), string(c.Request().Header.MultipartFormBoundary()))
	for len(c.Request().Header.MultipartFormBoundary()) > 0 {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) && draft.ID != 0 {
			return draft, fields, nil
		} else if errors.Is(err, io.EOF) {
			break
		}
		switch {
		case err != nil:
		case part.FormName() == "file" && draft.ID == 0:
			if draft, err = h.Lists.Upload(c.UserContext(), c.Actor, c.Params("list"), part.FileName(), part); err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
				return draft, fields, err
			}
		case part.FormName() == "file" || len(fields.Entries()) > 10:
			return draft, fields, fault.InField("file", "code.error.oneFile")
		default:
			var text []byte
			text, err = io.ReadAll(io.LimitReader(part, 1<<10))
			fields.Set(part.FormName(), doc.Text(string(text)))
		}
		if err != nil {
			return draft, fields, fault.New(fault.Invalid, "route.badMultipart").Because(err)
		}
	}
	return draft, fields, fault.InField("file", "code.error.noFile")
}

func (h Codes) start(c *route.Call, draft code.Import, fields *doc.Node) (code.Import, error) {
	reading, err := code.ReadingSchema().Read(fields, field.Scope{})
	if err != nil {
		return draft, err
	}
	return h.Lists.Start(c.UserContext(), c.Actor, c.Params("list"), draft.ID, reading)
}

func (h Codes) postImport(c *route.Call) error {
	draft, fields, err := h.upload(c)
	if err == nil {
		draft, err = h.start(c, draft, fields)
	}
	if err != nil {
		return err
	}
	return c.Started(draft.JobID)
}

func (h Codes) codes(c *route.Call, list code.List, search string) ([]code.Code, error) {
	if search != "" {
		return h.Lists.Find(c.UserContext(), list, search)
	}
	return h.Lists.Latest(c.UserContext(), list, pageSize)
}

func (h Codes) export(c *route.Call, list code.List) error {
	write, err := h.Lists.Export(c.UserContext(), c.Actor, list, c.Query("status"))
	if err != nil {
		return err
	}
	return c.Download(list.Name+"-codes.csv", sheet.ContentType, write)
}

func (h Codes) report(c *route.Call, list code.List, of code.Import) error {
	ctx, lang := c.UserContext(), c.Lang()
	return c.Download(list.Name+"-rejected-"+strconv.FormatInt(of.ID, 10)+".csv", sheet.ContentType, func(out io.Writer) error {
		return h.Lists.WriteReport(ctx, out, of, lang)
	})
}
