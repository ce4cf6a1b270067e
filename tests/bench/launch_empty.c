/* A program that does nothing, so that running it times the loading of its libraries. */
int main(void)
{
    return 0;
}
