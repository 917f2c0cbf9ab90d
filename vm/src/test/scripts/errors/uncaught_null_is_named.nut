throw null
// error: uncaught_null_is_named.nut threw null
