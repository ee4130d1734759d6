package highlight

// formats returns the languages of data, queries and pages.
func formats() []*Language {
	return []*Language{
		{names: "diff patch udiff", traits: diff},
		{
			names:     "css",
			keywords:  "important",
			constants: "auto none inherit initial unset transparent",
			regions:   []region{stars, double, single},
			inWords:   "-", keyEnds: ":",
			traits: annotations | bareText,
		},
		{
			names: "graphql gql",
			keywords: `query mutation subscription fragment on schema type interface union enum input scalar
				directive extend implements`,
			builtins:  "Boolean Float ID Int String",
			constants: "true false null",
			regions:   []region{hash, tripleDouble, double},
			traits:    annotations,
		},
		{
			names:     "hcl terraform tf",
			keywords:  "terraform provider resource data module variable locals output dynamic for in if",
			builtins:  "string number bool list map set object tuple any",
			constants: "true false null",
			regions:   []region{hash, slashes, stars, double},
			inWords:   "-", keyEnds: "=",
			traits: heredocs,
		},
		{
			names:   "html htm vue xml svg",
			regions: []region{blockComment("<!--", "-->"), raw("<![CDATA[", "]]>"), raw(`"`, `"`), raw("'", "'")},
			inWords: "-:.",
			traits:  markup,
		},
		{
			names:     "ini cfg properties",
			constants: "true false yes no on off",
			regions:   []region{spacedHash, {open: ";", kind: Comment, afterSpace: true}, double},
			inWords:   "-.", keyEnds: "=:",
			traits: anyCase | sections | bareText,
		},
		{
			names:     "json jsonc jsonl",
			constants: "true false null",
			regions:   []region{slashes, stars, double},
			keyEnds:   ":",
		},
		{
			names: "protobuf proto",
			keywords: `syntax edition package import option message enum oneof map service rpc returns stream
				optional required repeated reserved extend extensions to`,
			builtins: `bool string bytes float double int32 int64 uint32 uint64 sint32 sint64
				fixed32 fixed64 sfixed32 sfixed64`,
			constants: "true false",
			regions:   []region{slashes, stars, double, single},
		},
		{
			names: "sql mysql postgres postgresql sqlite",
			keywords: `select distinct from where group by having order asc desc limit offset union intersect except all
				join inner outer left right full cross on using as with recursive over partition
				insert into values update set delete returning conflict do create alter drop truncate add replace
				table view index column database schema trigger function procedure returns declare if
				primary foreign key references unique check default constraint cascade
				and or not in is like between exists case when then else end
				begin commit rollback transaction grant revoke explain`,
			builtins: `int integer smallint bigint serial decimal numeric real float double boolean char varchar text blob
				date time timestamp interval json jsonb uuid count sum avg min max coalesce cast now`,
			constants: "true false null",
			regions:   []region{dashes, stars, raw("'", "'"), double},
			traits:    anyCase,
		},
		{
			names:     "toml",
			constants: "true false inf nan",
			regions:   []region{hash, tripleDouble, raw("'''", "'''"), double, rawSingle},
			inWords:   "-.", keyEnds: "=",
			traits: sections,
		},
		{
			names:     "yaml yml",
			constants: "true false null",
			regions:   []region{spacedHash, double, rawSingle},
			inWords:   "-./", keyEnds: ":",
			traits: anyCase | bareText,
		},
	}
}
