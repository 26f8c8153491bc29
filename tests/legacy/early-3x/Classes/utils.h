#pragma once

class utils {
public:
    static int answer();
};
