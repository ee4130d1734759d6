package catalog

import "testing"

func TestPythonClassesGiveSignals(t *testing.T) {
	py := func(text string) []file { return []file{{"s.py", text}} }
	runLoadTests(t, []loadTest{
		{name: "assignments", files: py(`"""class Doc:
    Not = 1
"""
Top = 0
class ESC(Base, metaclass=M):  # not a description
    """Brakes."""
    Speed = 1  # 차속
# between
    Angle: int = f("#",
        x=2)  # Steering  # noqa: E501
    Bare: int
    A = B = 3
    C, D = 4, 5
    _hidden = 6
    def method(self):
        local = 1
    Last = 7
class One: X = 1; Y = 2
def f():
    Z = 1
class _Base:
    W = 1
`), want: []string{"ESC.Speed # 차속", "ESC.Angle # Steering", "ESC.Bare", "ESC.A", "ESC.B", "ESC.C", "ESC.D", "ESC.Last", "One.X", "One.Y"}},
		{
			name: "nested", files: py("class A:\n\tX = 1\n\tclass B:\n\t\tY = 2\n\tif v:\n\t\tZ = 1\n\telse: W = 1"),
			want: []string{"A.X"}, warnings: []string{"s.py:3: what this class", "s.py:5: what this if"},
		},
		{name: "inherited", files: py("class A:\n X = 1\nclass B(A):\n Y = 2"), want: []string{"A.X", "B.Y"}, warnings: []string{"s.py:3: what B inherits"}},
		{name: "conditional class", files: py("class A:\n X = 1\nif v:\n class B:\n  Y = 2"), want: []string{"A.X"}, warnings: []string{"s.py:4: class B"}},
		{name: "CP949", files: py("class A:\r\n X = 1 # \xc2\xf7\xbc\xd3\r\n"), want: []string{"A.X # 차속"}},
		{name: "no-break spaces", files: py("class A:\n\u00A0X\u00A0= 1\n Y = 2"), want: []string{"A.X", "A.Y"}},
		{name: "broken", files: py("class A:\n X = (1\n"), err: "s.py:2: this ( is never closed"},
	})
}

func FuzzPython(f *testing.F) {
	f.Add("class A(B):\n  X: int = 1 # c\n  (Y, Z) = W = 1, 2\nclass C: V = 1")
	f.Fuzz(func(t *testing.T, text string) {
		var l loader
		if l.readPython("f", []byte(text)) == nil {
			checkSound(t, &l)
		}
	})
}
