"""Everything under `/api/v1`. A route's docstring is its OpenAPI description."""
