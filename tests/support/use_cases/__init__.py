"""Every use case, by area: function -> (permitted roles, *arguments after the actor)."""

ANY_ROLE = {"inspector", "supervisor", "auditor"}
OPERATORS = {"inspector", "supervisor"}
SUPERVISOR = {"supervisor"}
AUDITORS = {"auditor", "supervisor"}
