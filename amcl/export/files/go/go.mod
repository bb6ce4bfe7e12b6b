module amcl

go 1.21
