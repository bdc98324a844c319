package route

import (
	"cmp"
	"encoding"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3gen"
	"github.com/gofiber/fiber/v2"

	"waggle/internal/doc"
)

// Operation describes an API route.
type Operation struct {
	// ID is unique, such as "getCampaign".
	ID, Tag, Summary, Description string
	// Headers and Query map each optional parameter to its meaning.
	Headers, Query map[string]string
	// Body and Answer are values of the Go types that are read and written, or nil for none.
	Body, Answer any
	// BodyTypes and AnswerTypes are media types besides JSON.
	BodyTypes, AnswerTypes []string
	// Status is that of success. The default is 200.
	Status int
}

// ForParticipant is the Headers of a call that is made on a participant's behalf.
func ForParticipant() map[string]string {
	return map[string]string{ParticipantHeader: "The host site's id for the participant: 1 to 128 characters, compared exactly."}
}

var pathParameter = regexp.MustCompile(`:(\w+)`)

// OpenAPI describes every API route.
func (r *Router) OpenAPI(version string) (*openapi3.T, error) {
	problem, err := schemaFor(Problem{}, true)
	if err != nil {
		return nil, err
	}
	document := &openapi3.T{
		OpenAPI: "3.0.3",
		Info: &openapi3.Info{Title: "Waggle", Version: version, Description: "Times are RFC 3339. Errors have a stable `code`. " +
			"After a 429 or a 503, wait for `Retry-After` seconds and send the same `Idempotency-Key` again."},
		Servers:  openapi3.Servers{{URL: APIPrefix}},
		Paths:    openapi3.NewPaths(),
		Security: openapi3.SecurityRequirements{{"apiKey": {}}},
		Components: &openapi3.Components{
			Schemas:         openapi3.Schemas{"Problem": problem.NewRef()},
			SecuritySchemes: openapi3.SecuritySchemes{"apiKey": {Value: openapi3.NewSecurityScheme().WithType("http").WithScheme("bearer")}},
		},
	}
	failure := openapi3.NewResponse().WithDescription("The request was refused, or could not be served.").
		WithContent(openapi3.NewContentWithSchemaRef(openapi3.NewSchemaRef("#/components/schemas/Problem", problem), []string{problemType}))
	for _, route := range r.routes {
		if route.Operation == nil {
			continue
		}
		operation, err := describe(route)
		if err != nil {
			return nil, err
		}
		operation.Responses.Set("default", &openapi3.ResponseRef{Value: failure})
		document.AddOperation(pathParameter.ReplaceAllString(strings.TrimPrefix(route.Path, APIPrefix), "{$1}"), route.Method, operation)
	}
	return document, nil
}

func describe(route Route) (*openapi3.Operation, error) {
	op := route.Operation
	described := &openapi3.Operation{
		OperationID: op.ID, Tags: []string{op.Tag}, Summary: op.Summary,
		Description: strings.TrimSpace(op.Description + "\n\nNeeds the scope `" + string(route.Needs) + "`."),
	}
	for _, match := range pathParameter.FindAllStringSubmatch(route.Path, -1) {
		described.AddParameter(openapi3.NewPathParameter(match[1]).WithSchema(openapi3.NewStringSchema()))
	}
	for _, name := range sortedKeys(op.Headers) {
		described.AddParameter(openapi3.NewHeaderParameter(name).WithDescription(op.Headers[name]).WithSchema(openapi3.NewStringSchema()))
	}
	for _, name := range sortedKeys(op.Query) {
		described.AddParameter(openapi3.NewQueryParameter(name).WithDescription(op.Query[name]).WithSchema(openapi3.NewStringSchema()))
	}
	body, err := contentOf(op.Body, op.BodyTypes, false)
	if err != nil {
		return nil, err
	}
	if len(body) > 0 {
		described.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithContent(body)}
	}
	answer, err := contentOf(op.Answer, op.AnswerTypes, true)
	status := cmp.Or(op.Status, fiber.StatusOK)
	described.AddResponse(status, openapi3.NewResponse().WithDescription(http.StatusText(status)).WithContent(answer))
	return described, err
}

func contentOf(value any, otherTypes []string, isAnswer bool) (openapi3.Content, error) {
	content := openapi3.NewContent()
	for _, mediaType := range otherTypes {
		content[mediaType] = openapi3.NewMediaType()
	}
	if value == nil {
		return content, nil
	}
	schema, err := schemaFor(value, isAnswer)
	content[fiber.MIMEApplicationJSON] = openapi3.NewMediaType().WithSchema(schema)
	return content, err
}

// schemaFor describes value's type. An answer always has the members that are not omitempty.
// A body needs those whose field tag says required.
func schemaFor(value any, isAnswer bool) (*openapi3.Schema, error) {
	generated, err := openapi3gen.NewSchemaRefForValue(value, openapi3.Schemas{}, openapi3gen.SchemaCustomizer(
		func(_ string, goType reflect.Type, tag reflect.StructTag, schema *openapi3.Schema) error {
			switch {
			case goType == reflect.TypeFor[doc.Node]():
				*schema = openapi3.Schema{Nullable: true}
			case goType.Kind() != reflect.Struct && goType.Implements(textMarshaler):
				*schema = *openapi3.NewStringSchema()
			case goType.Kind() == reflect.Struct:
				schema.Required = requiredMembers(goType, isAnswer)
			}
			schema.Description = tag.Get("doc")
			return nil
		}))
	if err != nil {
		return nil, err
	}
	return generated.Value, nil
}

var textMarshaler = reflect.TypeFor[encoding.TextMarshaler]()

func requiredMembers(structType reflect.Type, isAnswer bool) []string {
	var required []string
	for _, member := range reflect.VisibleFields(structType) {
		name, options, _ := strings.Cut(member.Tag.Get("json"), ",")
		if name != "" && name != "-" && (isAnswer && options == "" || strings.Contains(member.Tag.Get("field"), "required")) {
			required = append(required, name)
		}
	}
	return required
}

func sortedKeys(parameters map[string]string) []string { return slices.Sorted(maps.Keys(parameters)) }
