package askfirst

import "testing"

func TestWhichFilesAreALandingPage(t *testing.T) {
	for name, is := range map[string]bool{
		"src/app/page.tsx": true, "src/routes/+page.svelte": true, "web/랜딩.html": true, "首页.vue": true,
		"src/app/cart/page.tsx": false, "src/Home.test.tsx": false, "src/lib/index.ts": false, "landing.png": false,
	} {
		if got := rankLanding(name, false) > 0; got != is {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
