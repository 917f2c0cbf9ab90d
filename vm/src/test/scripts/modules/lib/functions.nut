return { print, require }
