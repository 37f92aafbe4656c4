"""Development scripts: they rebuild generated files, freeze a release and check that it installs."""
