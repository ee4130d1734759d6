package highlight

const (
	cKeywords = `if else switch case default for while do break continue goto return
		struct union enum typedef sizeof alignas alignof static_assert
		auto const constexpr extern inline register restrict static thread_local volatile`
	cTypes = `void bool char short int long float double signed unsigned size_t ssize_t ptrdiff_t wchar_t FILE
		int8_t int16_t int32_t int64_t intptr_t uint8_t uint16_t uint32_t uint64_t uintptr_t`
)

// programming returns the compiled languages.
func programming() []*Language {
	return []*Language{
		{
			names:    "c h",
			keywords: cKeywords, builtins: cTypes, constants: "true false NULL nullptr",
			regions: []region{slashes, stars, double},
			traits:  characters | directives,
		},
		{
			names: "cpp c++ cc cxx hpp",
			keywords: cKeywords + ` class namespace using template typename concept requires operator this new delete
				public protected private friend virtual override final explicit mutable noexcept decltype typeid
				try catch throw consteval constinit co_await co_return co_yield import export module
				static_cast dynamic_cast const_cast reinterpret_cast`,
			builtins:  cTypes + " char8_t char16_t char32_t string string_view vector optional unique_ptr shared_ptr",
			constants: "true false NULL nullptr",
			regions:   []region{slashes, stars, raw(`R"(`, `)"`), double},
			traits:    characters | directives,
		},
		{
			names: "csharp c# cs",
			keywords: `if else switch case default when for foreach in while do break continue goto return yield
				try catch finally throw lock using namespace class struct record interface enum delegate event
				public protected internal private static abstract virtual override sealed partial readonly required
				const volatile extern unsafe fixed async await var new this base is as typeof nameof sizeof
				ref out params get set init where with operator implicit explicit checked unchecked stackalloc`,
			builtins:  "void bool char string object dynamic byte sbyte short ushort int uint long ulong nint float double decimal",
			constants: "true false null",
			regions:   []region{slashes, stars, raw(`"""`, `"""`), raw(`@"`, `"`), double},
			traits:    characters | directives,
		},
		{
			names: "dart",
			keywords: `if else switch case default when for in while do break continue return yield try on catch finally
				throw rethrow assert import export library part show hide as is class mixin enum extension typedef
				extends implements with abstract sealed static final const late var required factory external
				get set operator async await new this super`,
			builtins:  "void bool int double num dynamic String Object List Map Set Iterable Future Stream Function print",
			constants: "true false null",
			regions:   []region{slashes, nestedStars, tripleDouble, tripleSingle, double, single},
			traits:    annotations,
		},
		{
			names: "go golang",
			keywords: `package import const var type func struct interface map chan
				if else switch select case default fallthrough for range break continue goto return go defer`,
			builtins: `any bool byte rune string error comparable int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64
				uintptr float32 float64 complex64 complex128
				append cap clear close complex copy delete imag len make max min new panic print println real recover`,
			constants: "true false nil iota",
			regions:   []region{slashes, stars, double, raw("`", "`")},
			traits:    characters,
		},
		{
			names: "java",
			keywords: `if else switch case default for while do break continue return yield try catch finally throw throws
				assert package import class interface enum record extends implements permits sealed
				public protected private static final abstract native synchronized transient volatile
				var new this super instanceof`,
			builtins:  "void boolean char byte short int long float double String Object Integer Long Double Boolean List Map Set",
			constants: "true false null",
			regions:   []region{slashes, stars, tripleDouble, double},
			traits:    characters | annotations,
		},
		{
			names: "kotlin kt kts",
			keywords: `if else when for while do break continue return try catch finally throw package import
				class interface object enum data sealed companion typealias fun val var init constructor by where
				public protected internal private open abstract final override const lateinit inner
				suspend inline reified operator infix vararg in out is as this super`,
			builtins:  "Any Unit Nothing Boolean Char String Byte Short Int Long Float Double Array List Map Set println",
			constants: "true false null",
			regions:   []region{slashes, nestedStars, raw(`"""`, `"""`), double},
			traits:    characters | annotations,
		},
		{
			names: "rust rs",
			keywords: `if else match for in while loop break continue return fn let mut ref move const static
				struct enum union trait impl type dyn where as mod use pub crate extern self super unsafe async await`,
			builtins: `bool char str i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64
				Self String Vec Box Option Some None Result Ok Err`,
			constants: "true false",
			regions:   []region{slashes, nestedStars, raw(`r#"`, `"#`), raw(`r"`, `"`), longDouble},
			traits:    characters,
		},
		{
			names: "swift",
			keywords: `if else guard switch case default fallthrough for in while repeat break continue return defer
				do try catch throw throws rethrows import class struct enum actor protocol extension typealias
				associatedtype func init deinit subscript let var get set willSet didSet where some any is as inout
				open public internal fileprivate private static final override mutating lazy weak unowned
				async await self super`,
			builtins:  "Any Void Self Bool Character String Int UInt Float Double Array Dictionary Set Optional Error print",
			constants: "true false nil",
			regions:   []region{slashes, nestedStars, tripleDouble, raw(`#"`, `"#`), double},
			traits:    annotations | directives,
		},
	}
}
