"""The actions that every campaign has, whatever its games. They are rules like any other, under the id `table`."""
