package ir

import _ "embed" // for the schemas

// These describe a Document's JSON, in JSON Schema 2020-12.
var (
	//go:embed schema.json
	Schema1 string
	//go:embed schema-v2.json
	Schema2 string
)
