// The ready-made particle systems, which both dialects declare alike.
#pragma once

#define COCOS_RS_PARTICLE_PRESET(Class, Base, Count)         \
    class Class : public Base {                              \
    public:                                                  \
        static Class* create();                              \
        static Class* createWithTotalParticles(Count total); \
        bool init() override;                                \
        bool initWithTotalParticles(Count total) override;   \
    };
