// Names of custom events. EventDispatcher::removeAllEventListeners leaves their listeners in place.
#pragma once

#define EVENT_COME_TO_FOREGROUND "event_come_to_foreground"
#define EVENT_COME_TO_BACKGROUND "event_come_to_background"
#define EVENT_RENDERER_RECREATED "event_renderer_recreated"
