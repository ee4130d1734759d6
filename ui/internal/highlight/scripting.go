package highlight

const (
	jsKeywords = `if else switch case default for in of while do break continue return yield try catch finally throw
		import export from as function class extends static const let var new delete this super
		typeof instanceof void async await debugger`
	jsBuiltins = `Array Boolean Date Error JSON Map Math Number Object Promise RegExp Set String Symbol
		console document window require`
	jsConstants = "true false null undefined NaN Infinity"

	shellKeywords = "if then elif else fi case esac for select in while until do done function break continue return"
	shellBuiltins = `alias cd declare echo eval exec exit export kill local printf pwd read readonly set shift source
		test trap umask unset wait`
)

// scripting returns the interpreted languages, and the shells.
func scripting() []*Language {
	return []*Language{
		{
			names:    "javascript js mjs cjs jsx react",
			keywords: jsKeywords, builtins: jsBuiltins, constants: jsConstants,
			regions: []region{slashes, stars, double, single, template},
			traits:  patterns | annotations | bareText, // as between JSX's tags
		},
		{
			names: "typescript ts tsx",
			keywords: jsKeywords + ` type interface enum namespace declare implements abstract override readonly
				public protected private keyof infer is satisfies`,
			builtins:  jsBuiltins + " any unknown never boolean number bigint string symbol object Partial Record",
			constants: jsConstants,
			regions:   []region{slashes, stars, double, single, template},
			traits:    patterns | annotations | bareText,
		},
		{
			names:     "lua",
			keywords:  "if then elseif else end for in while do repeat until break goto return function local and or not",
			builtins:  "assert error ipairs pairs next pcall print require select setmetatable getmetatable tonumber tostring type",
			constants: "true false nil",
			regions:   []region{blockComment("--[[", "]]"), dashes, raw("[[", "]]"), double, single},
		},
		{
			names: "php",
			keywords: `if elseif else endif switch match case default for foreach endforeach as while do break continue
				return yield try catch finally throw namespace use require require_once include include_once
				function fn class interface trait enum extends implements public protected private static abstract
				final readonly const global new clone instanceof and or xor echo print declare`,
			builtins:  "array bool int float string void mixed callable iterable self parent isset unset empty count",
			constants: "true false null",
			regions:   []region{slashes, hash, stars, longDouble, longSingle},
			traits:    anyCase | heredocs | bareText, // as in the HTML around it
		},
		{
			names: "python py python3",
			keywords: `if elif else for while break continue pass return yield try except finally raise assert with as
				import from def class lambda global nonlocal del and or not in is async await`,
			builtins: `bool int float complex str bytes bytearray list tuple dict set frozenset object type self
				abs all any enumerate filter getattr hasattr input isinstance iter len map max min next open print
				range repr reversed round setattr sorted sum super zip
				Exception IndexError KeyError OSError RuntimeError TypeError ValueError`,
			constants: "True False None",
			regions:   []region{hash, tripleDouble, tripleSingle, double, single},
			traits:    annotations,
		},
		{
			names:     "r",
			keywords:  "if else for in while repeat break next function return",
			builtins:  "c list matrix data.frame factor library require length print paste lapply sapply mean sum",
			constants: "TRUE FALSE NULL NA NaN Inf",
			regions:   []region{hash, longDouble, longSingle},
			inWords:   ".",
		},
		{
			names: "ruby rb",
			keywords: `if elsif else unless then case when in for while until do end break next redo retry return yield
				begin rescue ensure raise def class module alias undef self super and or not`,
			builtins:  "require require_relative include extend attr_reader attr_writer attr_accessor private protected puts lambda",
			constants: "true false nil",
			regions: []region{
				hash, {open: "=begin", close: "=end", kind: Comment, multiline: true, afterSpace: true}, longDouble, single,
			},
			traits: patterns | heredocs | annotations,
		},
		{
			names:    "bash sh shell zsh ksh",
			keywords: shellKeywords, builtins: shellBuiltins, constants: "true false",
			regions: []region{spacedHash, longDouble, raw("'", "'")},
			inWords: "-./",
			traits:  heredocs,
		},
		{
			names: "powershell ps1 pwsh",
			keywords: `if elseif else switch for foreach in while do until break continue return exit try catch finally
				throw trap function filter param begin process end class enum using`,
			builtins: `get-childitem get-content set-content get-item new-item copy-item remove-item test-path set-location
				get-process where-object foreach-object select-object sort-object write-host write-output write-error
				invoke-webrequest invoke-restmethod import-module`,
			regions: []region{
				blockComment("<#", "#>"), spacedHash, raw(`@"`, `"@`), raw("@'", "'@"),
				{open: `"`, close: `"`, kind: String, escape: '`', multiline: true},
				rawSingle,
			},
			inWords: "-",
			traits:  anyCase,
		},
		{
			names: "docker dockerfile containerfile",
			keywords: `FROM AS ARG ENV LABEL WORKDIR USER COPY ADD RUN CMD ENTRYPOINT SHELL EXPOSE VOLUME HEALTHCHECK
				STOPSIGNAL ONBUILD MAINTAINER ` + shellKeywords,
			builtins: shellBuiltins,
			regions:  []region{spacedHash, double, rawSingle},
			inWords:  "-./:",
			traits:   heredocs,
		},
		{
			names:    "makefile make",
			keywords: "ifeq ifneq ifdef ifndef endif define endef include override " + shellKeywords,
			builtins: shellBuiltins + " shell wildcard patsubst subst foreach call",
			regions:  []region{spacedHash, double, rawSingle},
			inWords:  "-./", keyEnds: ":=",
		},
	}
}
