### Controls that several screens share. Those that show only an icon are named for screen readers.

control-back = Back
control-previous-page = Previous page
# The choice between Cave and Creek.
control-genre = Genre

## The minus and the plus beside a number. $name is the row's title, such as "Width".

control-less = Less: { $name }
control-more = More: { $name }
