// Notifications that only Android's port posted, when it lost and regained its OpenGL context.
#pragma once

#define EVENT_COME_TO_FOREGROUND "event_come_to_foreground"
#define EVENT_COME_TO_BACKGROUND "event_come_to_background"
