test:
	grep -q "<h1>" web/landing.html
