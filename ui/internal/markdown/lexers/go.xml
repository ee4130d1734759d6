<lexer>
  <config>
    <name>Go</name>
  </config>
  <rules>
    <state name="root">
      <rule pattern="[\s(){}\[\],;:=+*&amp;|!&lt;&gt;-]+"><token type="Text"/></rule>
      <rule pattern="//.*|/\*[\s\S]*?(?:\*/|\z)"><token type="Comment"/></rule>
      <rule pattern="`[^`]*`?|&#34;(?:[^&#34;\\\n]|\\.)*&#34;?|'(?:[^'\\\n]|\\.)*'?"><token type="LiteralString"/></rule>
      <rule pattern="\.?\d(?:[eEpP][+-]|[\w.])*"><token type="LiteralNumber"/></rule>
      <rule pattern="(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b"><token type="Keyword"/></rule>
      <rule pattern="(?:false|iota|nil|true)\b"><token type="KeywordConstant"/></rule>
      <rule pattern="(?:any|bool|byte|comparable|complex(?:64|128)|error|float(?:32|64)|rune|string|u?int(?:8|16|32|64)?|uintptr)\b"><token type="KeywordType"/></rule>
      <rule pattern="(?:append|cap|clear|close|complex|copy|delete|imag|len|make|max|min|new|panic|print|println|real|recover)(?=\()"><token type="NameBuiltin"/></rule>
      <rule pattern="\w+|."><token type="Text"/></rule>
    </state>
  </rules>
</lexer>
