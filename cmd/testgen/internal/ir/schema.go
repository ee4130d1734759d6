package ir

import _ "embed" // for Schema

// Schema describes a Document's JSON, in JSON Schema 2020-12.
//
//go:embed schema.json
var Schema string
