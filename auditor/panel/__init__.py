"""The Audit tab."""

from auditor.panel.panel import AuditPanel

__all__ = ["AuditPanel"]
