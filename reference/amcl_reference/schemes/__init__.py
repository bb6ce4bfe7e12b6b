"""The public-key schemes, as their standards state them: functions of ints, points and bytes."""
