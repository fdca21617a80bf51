"""The request list: what to find out, and from whom.

records       a request, its priority and its status
inquiries     how to ask about an estimate
finding       the requests that follow from a session, the most decisive first
requirements  those that follow from a compliance matrix
listing       the list as it stands
actions       what a user can do to the list
events        how the list changes
phrases       adding to it from chat
changes       from an action to its step
summary       the list as JSON
"""
