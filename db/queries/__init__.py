"""Read-only queries, in one module per subject.

Frequent statements are module constants, because building one takes several times as long as
running it. Those that run for every scan are a `PreparedQuery`. Enum values are parameters, because
this package cannot import the domain.
"""
